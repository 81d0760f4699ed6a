add_library(emberfin_test_support STATIC
  support/locations.cpp
  support/main.cpp
  support/picture_files.cpp
  support/pixels.cpp
  support/played_scene.cpp
  support/program.cpp
  support/scratch.cpp
)
target_include_directories(emberfin_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(emberfin_test_support PUBLIC doctest::doctest emberfin_app emberfin_scenes emberfin_simd SDL2::SDL2 ZLIB::ZLIB)
target_compile_definitions(emberfin_test_support PUBLIC DOCTEST_CONFIG_SUPER_FAST_ASSERTS SDL_MAIN_HANDLED)
set_source_files_properties(support/locations.cpp PROPERTIES COMPILE_DEFINITIONS
  "SOURCE_FOLDER=\"${PROJECT_SOURCE_DIR}\";BUILD_FOLDER=\"${PROJECT_BINARY_DIR}\";PROGRAM_SUFFIX=\"${CMAKE_EXECUTABLE_SUFFIX}\"")
target_link_libraries(emberfin_test_support PRIVATE SDL2_image::SDL2_image)
emberfin_compile_options(emberfin_test_support)
if(TARGET X11::Xext)
  target_sources(emberfin_test_support PRIVATE support/x_display.cpp)
  target_compile_definitions(emberfin_test_support PUBLIC EMBERFIN_X11)
endif()

# The examples as projects inside this one, so that they meet our warnings, clang-tidy and the Windows tests.
foreach(example plasma starfall)
  add_subdirectory(${PROJECT_SOURCE_DIR}/docs/examples/${example} examples/${example})
  set_target_properties(${example} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  emberfin_compile_options(${example})
endforeach()

function(emberfin_test name)
  add_test(NAME ${name} COMMAND ${ARGN})
  if(NOT EMBERFIN_STRICT)
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77)
  endif()
  # D-Bus, Mesa and libdecor leak a little, and are unloaded before a suppression could name them. The soak watches the
  # memory of windows instead.
  if(name MATCHES "^(conformance|desktop|docs)")
    set_tests_properties(${name} PROPERTIES ENVIRONMENT ASAN_OPTIONS=detect_leaks=0)
  endif()
endfunction()

# One program for each folder, and one CTest test for each of its *_test.cpp files.
function(emberfin_test_folder folder)
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(NOT sources)
    return()
  endif()
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE emberfin_test_support)
  add_dependencies(${folder}_tests emberfin)
  set_target_properties(${folder}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
  emberfin_compile_options(${folder}_tests)
  # Unoptimised tests compile several times as fast, and the code under test is in the libraries.
  target_compile_options(${folder}_tests PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-O0>)
  list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
  foreach(source IN LISTS sources)
    get_filename_component(file ${source} NAME)
    string(REPLACE "_test.cpp" "" name ${file})
    emberfin_test(${folder}.${name} ${folder}_tests --source-file=*/${file})
  endforeach()
endfunction()

emberfin_test_folder(unit)
emberfin_test_folder(cli)
add_dependencies(cli_tests plasma starfall)
emberfin_test_folder(conformance)
# These drive the program from outside, on an X server of their own.
if(TARGET X11::Xext)
  emberfin_test_folder(desktop)
  target_link_libraries(desktop_tests PRIVATE X11::X11)
  add_dependencies(desktop_tests starfall)
  emberfin_test(docs.commands ${CMAKE_CURRENT_SOURCE_DIR}/install/documented_commands ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
endif()
if(WIN32)
  emberfin_test_folder(windows)
  add_dependencies(windows_tests emberfin_saver plasma)
endif()
add_subdirectory(fuzz)
# These decode with ffmpeg, and use signals and a shell.
if(UNIX AND NOT CMAKE_CROSSCOMPILING)
  emberfin_test_folder(recording)
endif()
# An outside project does not get the flags that a sanitized library needs.
if(UNIX AND NOT CMAKE_CROSSCOMPILING AND CMAKE_BUILD_TYPE STREQUAL Release)
  foreach(way installed fetched)
    emberfin_test(install.${way} ${CMAKE_CURRENT_SOURCE_DIR}/install/outside_projects ${way} ${PROJECT_SOURCE_DIR} ${PROJECT_BINARY_DIR})
    set_tests_properties(install.${way} PROPERTIES ENVIRONMENT "CXX=${CMAKE_CXX_COMPILER};CMAKE_GENERATOR=${CMAKE_GENERATOR}" COST 100)
  endforeach()

  # The benchmark's peer, with all that the compiler can do for this machine.
  add_executable(plain_port EXCLUDE_FROM_ALL bench/plain_port.cpp)
  target_compile_features(plain_port PRIVATE cxx_std_20)
  target_compile_options(plain_port PRIVATE -O3 -march=native)
  target_link_libraries(plain_port PRIVATE SDL2::SDL2)
  set_target_properties(plain_port PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
endif()

# Public test files are not ours to ship. corpus/inputs_test.cpp says what their folder holds.
if(NOT "$ENV{EMBERFIN_CORPUS}" STREQUAL "")
  get_filename_component(corpus "$ENV{EMBERFIN_CORPUS}" ABSOLUTE BASE_DIR ${PROJECT_SOURCE_DIR})
  emberfin_test_folder(corpus)
  target_compile_definitions(corpus_tests PRIVATE EMBERFIN_CORPUS="${corpus}")
endif()
