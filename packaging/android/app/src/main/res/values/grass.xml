<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="grass">#A5D46F</color>
</resources>
