<?xml version="1.0" encoding="UTF-8"?>
<!-- No keys are taken, and the middle button closes a window. -->
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <mouse>
    <context name="Frame">
      <mousebind button="Middle" action="Press"><action name="Close"/></mousebind>
    </context>
  </mouse>
</openbox_config>
