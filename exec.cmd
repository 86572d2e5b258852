@rem Stands in on Windows for the shell's exec, with which "npm start" hands its signals to Node.
@%*
