include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(assets ${PROJECT_SOURCE_DIR}/assets)

function(emberfin_install_library)
  set(folder ${CMAKE_INSTALL_LIBDIR}/cmake/emberfin)
  set_target_properties(emberfin_runtime PROPERTIES EXPORT_NAME emberfin)
  target_include_directories(emberfin_headers INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  install(TARGETS emberfin_runtime emberfin_headers emberfin_simd emberfin_core emberfin_system emberfin_media
                  emberfin_platform emberfin_app
          EXPORT emberfin-targets ARCHIVE DESTINATION ${CMAKE_INSTALL_LIBDIR}/emberfin)
  install(EXPORT emberfin-targets NAMESPACE emberfin:: DESTINATION ${folder})
  install(DIRECTORY ${PROJECT_SOURCE_DIR}/src/include/emberfin TYPE INCLUDE)
  configure_file(emberfin-config.cmake.in emberfin-config.cmake @ONLY)
  write_basic_package_version_file(emberfin-config-version.cmake COMPATIBILITY SameMajorVersion)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/emberfin-config.cmake
                ${CMAKE_CURRENT_BINARY_DIR}/emberfin-config-version.cmake DESTINATION ${folder})
endfunction()

function(emberfin_install_manual)
  add_custom_command(OUTPUT emberfin.6
    COMMAND ${CMAKE_COMMAND} -DPROGRAM=$<TARGET_FILE:emberfin> -DVERSION=${PROJECT_VERSION}
            -P ${CMAKE_CURRENT_SOURCE_DIR}/manual.cmake
    DEPENDS emberfin manual.cmake
    VERBATIM)
  add_custom_target(manual ALL DEPENDS emberfin.6)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/emberfin.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
endfunction()

function(emberfin_install_desktop_files)
  set(data ${CMAKE_INSTALL_DATADIR})
  install(FILES ${assets}/desktop/emberfin.desktop DESTINATION ${data}/applications)
  install(FILES ${assets}/icon/emberfin.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
  install(FILES ${assets}/icon/emberfin.png DESTINATION ${data}/icons/hicolor/256x256/apps)
  install(FILES ${assets}/desktop/emberfin.xml DESTINATION ${data}/xscreensaver/config)
  install(FILES ${assets}/desktop/screensaver.desktop DESTINATION ${data}/applications/screensavers RENAME emberfin.desktop)
  # MATE and Xfce run a screensaver only from this folder.
  set(hacks ${CMAKE_INSTALL_LIBEXECDIR}/xscreensaver)
  file(RELATIVE_PATH program ${CMAKE_INSTALL_FULL_LIBEXECDIR}/xscreensaver ${CMAKE_INSTALL_FULL_BINDIR}/emberfin)
  file(CREATE_LINK ${program} ${CMAKE_CURRENT_BINARY_DIR}/emberfin SYMBOLIC)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/emberfin DESTINATION ${hacks})
endfunction()

if(WIN32)
  set(CMAKE_INSTALL_DOCDIR .)
  install(TARGETS emberfin emberfin_saver DESTINATION .)
  set(CPACK_GENERATOR ZIP)
  set(CPACK_SYSTEM_NAME windows)
else()
  install(TARGETS emberfin)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  string(TOLOWER ${CPACK_SYSTEM_NAME} CPACK_SYSTEM_NAME)
  if(NOT CMAKE_CROSSCOMPILING)
    emberfin_install_manual()
  endif()
  if(NOT APPLE)
    emberfin_install_desktop_files()
    list(APPEND CPACK_GENERATOR DEB)
  endif()
endif()

install(FILES ${PROJECT_SOURCE_DIR}/README.md TYPE DOC)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs TYPE DOC PATTERN build EXCLUDE)
emberfin_install_licences(${CMAKE_INSTALL_DOCDIR}/licences)

# An installed library finds its dependencies on the system again, which those that were fetched are not.
get_property(fetched GLOBAL PROPERTY EMBERFIN_FETCHED)
list(REMOVE_ITEM fetched cli11 doctest)
if(fetched)
  message(STATUS "The library will not be installed, as it links fetched sources; use add_subdirectory or FetchContent")
else()
  emberfin_install_library()
endif()

set(CPACK_OUTPUT_CONFIG_FILE ${PROJECT_BINARY_DIR}/CPackConfig.cmake)
set(CPACK_PACKAGE_CONTACT "The Emberfin maintainers")
set(CPACK_PACKAGE_VENDOR Emberfin)
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION
    "Two DirectX demos, exact and remastered: in a window, as a screensaver or\nin a file. Includes the library for writing 8-bit scenes.")
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "ffmpeg, xscreensaver, libsdl2-image-dev, libhwy-dev, libgif-dev, zlib1g-dev")
include(CPack)
