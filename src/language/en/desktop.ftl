desktop-still-zipped = Sakusen was started from inside a zip, where your work cannot be saved. Right-click the zip, choose "Extract All", and start it from the new folder.
desktop-press-enter = Press Enter to close this window.
desktop-cannot-start = The workbench could not be started.
