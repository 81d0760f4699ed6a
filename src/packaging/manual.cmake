# Writes the man page emberfin.6 from what PROGRAM --help prints, so that the two cannot disagree.
execute_process(COMMAND ${PROGRAM} --help OUTPUT_VARIABLE text COMMAND_ERROR_IS_FATAL ANY)
string(REPLACE "-" "\\-" text "${text}")
string(REGEX REPLACE "^Usage: ([^\n]*)\n\n" ".SH SYNOPSIS\n\\1\n.SH DESCRIPTION\n" text "${text}")
string(REGEX REPLACE "\n\nKeys: " "\n.SH Keys\n" text "${text}")
string(REGEX REPLACE "\n\n([A-Z][a-z ]*):" "\n.SH \\1" text "${text}")
string(REPLACE "\n  " "\n.TP\n.B " text "${text}")
string(REGEX REPLACE "  +" "\n" text "${text}")
file(WRITE emberfin.6 ".TH EMBERFIN 6 \"\" \"Emberfin ${VERSION}\"
.SH NAME
emberfin \\- an 8-bit flame and a sprite aquarium
${text}.SH Files
.TP
.I ~/.config/emberfin/config.toml
The same options in TOML, with a section for each scene and one for [screensaver].
.SH Exit status
0 for success, 2 for a wrong option or an unusable input file, and 1 for anything else.
")
