<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:tools="http://schemas.android.com/tools">
    <!-- Tauri's template asks for the network, which this app never uses. -->
    <uses-permission android:name="android.permission.INTERNET" tools:node="remove" />
</manifest>
