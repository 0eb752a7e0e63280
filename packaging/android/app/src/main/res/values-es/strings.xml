<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">Redil</string>
    <string name="main_activity_title">Redil</string>
</resources>
