<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">疊疊羊</string>
    <string name="main_activity_title">疊疊羊</string>
</resources>
