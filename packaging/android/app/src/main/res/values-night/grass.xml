<?xml version="1.0" encoding="utf-8"?>
<resources>
    <color name="grass">#1D3B3A</color>
</resources>
