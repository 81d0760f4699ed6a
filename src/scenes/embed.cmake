# Writes OUTPUT, a C++ file that defines embedded_assets() with each of FILES under its path from FOLDER.
set(arrays "")
set(entries "")
foreach(file IN LISTS FILES)
  file(RELATIVE_PATH name ${FOLDER} ${file})
  string(MAKE_C_IDENTIFIER ${name} identifier)
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(................................................................)" "\\1\n" hex "${hex}")
  string(REGEX REPLACE "([0-9a-f][0-9a-f])" "0x\\1," bytes "${hex}")
  string(APPEND arrays "static const std::uint8_t ${identifier}[] = {\n${bytes}};\n")
  string(APPEND entries "    {\"${name}\", ${identifier}},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"assets.hpp\"
${arrays}
std::vector<emberfin::Asset> emberfin::embedded_assets() {
  return {\n${entries}  };
}
")
