<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">叠叠羊</string>
    <string name="main_activity_title">叠叠羊</string>
</resources>
