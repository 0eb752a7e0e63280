<?xml version="1.0" encoding="utf-8"?>
<resources>
    <string name="app_name">かさね羊</string>
    <string name="main_activity_title">かさね羊</string>
</resources>
