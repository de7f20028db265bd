package games.mancala.kalah

import android.app.Activity
import android.app.PendingIntent
import android.content.BroadcastReceiver
import android.content.Context
import android.content.Intent
import android.content.IntentFilter
import androidx.activity.result.ActivityResult
import androidx.core.content.ContextCompat
import app.tauri.annotation.ActivityCallback
import app.tauri.annotation.Command
import app.tauri.annotation.InvokeArg
import app.tauri.annotation.TauriPlugin
import app.tauri.plugin.Invoke
import app.tauri.plugin.Plugin

private const val APP_CHOSEN = "games.mancala.kalah.APP_CHOSEN"

@InvokeArg
class ShareArgs {
  lateinit var text: String
}

/** Answers, once the chooser has closed, whether anything in it was chosen. */
@TauriPlugin
class SharePlugin(activity: Activity) : Plugin(activity) {
  private val app = activity.applicationContext

  @Volatile private var isAppChosen = false

  init {
    val receiver = object : BroadcastReceiver() {
      override fun onReceive(context: Context, intent: Intent) {
        isAppChosen = true
      }
    }
    ContextCompat.registerReceiver(app, receiver, IntentFilter(APP_CHOSEN), ContextCompat.RECEIVER_NOT_EXPORTED)
  }

  @Command
  fun shareText(invoke: Invoke) {
    val text = invoke.parseArgs(ShareArgs::class.java).text
    val send = Intent(Intent.ACTION_SEND).setType("text/plain").putExtra(Intent.EXTRA_TEXT, text)
    val chosen = Intent(APP_CHOSEN).setPackage(app.packageName)
    val onChosen = PendingIntent.getBroadcast(app, 0, chosen, PendingIntent.FLAG_IMMUTABLE)
    isAppChosen = false
    startActivityForResult(invoke, Intent.createChooser(send, null, onChosen.intentSender), "chooserClosed")
  }

  /** Most apps report "cancelled" even after sending. The chooser's own Copy reports only its result. */
  @ActivityCallback
  fun chooserClosed(invoke: Invoke, result: ActivityResult) {
    invoke.resolveObject(isAppChosen || result.resultCode == Activity.RESULT_OK)
  }
}
