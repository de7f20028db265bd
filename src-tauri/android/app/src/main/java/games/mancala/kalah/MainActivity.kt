package games.mancala.kalah

import android.content.Intent
import android.content.res.Configuration
import android.graphics.Color
import android.os.Bundle
import android.view.View
import android.webkit.JavascriptInterface
import android.webkit.WebView
import androidx.activity.enableEdgeToEdge
import androidx.core.view.ViewCompat
import androidx.core.view.WindowInsetsCompat

/** Tells the page the system's text size: see system-text-size.ts. */
class SystemText(private val fontScale: Float) {
  @JavascriptInterface
  fun scale(): Float = fontScale
}

class MainActivity : TauriActivity() {
  // A change of font or display size makes a new activity. Tauri's handling of Back stays with
  // the first one, while this is set up afresh for each.
  override val handleBackNavigation: Boolean = true

  override fun onCreate(savedInstanceState: Bundle?) {
    // An activity that is made again is handed the link that first started it.
    val isFromHistory = (intent.flags and Intent.FLAG_ACTIVITY_LAUNCHED_FROM_HISTORY) != 0
    if (savedInstanceState != null || isFromHistory) intent = Intent(Intent.ACTION_MAIN)
    enableEdgeToEdge()
    super.onCreate(savedInstanceState)
    keepClearOfSystemBars(findViewById(android.R.id.content))
  }

  override fun onWebViewCreate(webView: WebView) {
    // Otherwise a dark phone flashes white until the page is drawn.
    webView.setBackgroundColor(Color.TRANSPARENT)
    // The WebView would enlarge every font and no box, so that counts fell out of their badges.
    webView.settings.textZoom = 100
    webView.addJavascriptInterface(SystemText(resources.configuration.fontScale), "androidText")
  }

  // The activity outlives a change between light and dark, and so would its colours.
  override fun onConfigurationChanged(newConfig: Configuration) {
    super.onConfigurationChanged(newConfig)
    enableEdgeToEdge()
    window.decorView.setBackgroundColor(getColor(R.color.page))
  }

  // Before version 140 the WebView tells the page that its safe-area insets are 0, so the
  // page is inset from here and never lies under a bar, a notch or the keyboard.
  private fun keepClearOfSystemBars(content: View) {
    ViewCompat.setOnApplyWindowInsetsListener(content) { view, insets ->
      val covered = insets.getInsets(
        WindowInsetsCompat.Type.systemBars() or
          WindowInsetsCompat.Type.displayCutout() or
          WindowInsetsCompat.Type.ime()
      )
      view.setPadding(covered.left, covered.top, covered.right, covered.bottom)
      WindowInsetsCompat.CONSUMED
    }
  }
}
