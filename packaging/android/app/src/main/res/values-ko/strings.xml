<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">차곡양</string>
    <string name="main_activity_title">차곡양</string>
</resources>
