emberfin_library(app
  command_line.cpp
  config_file.cpp
  given.cpp
  live.cpp
  option_table.cpp
  pacer.cpp
  record.cpp
  record_playback.cpp
  record_progress.cpp
  record_schedule.cpp
  request.cpp
  run.cpp
  scene_options.cpp
  settings.cpp
  stage.cpp
  toml_entries.cpp
  wake_watch.cpp
  xscreensaver.cpp
)
target_link_libraries(emberfin_app PUBLIC emberfin_media emberfin_platform PRIVATE $<BUILD_INTERFACE:CLI11::CLI11>)
if(WIN32)
  target_sources(emberfin_app PRIVATE
    windows/config_editor.cpp
    windows/saver.cpp
    windows/saver_dialog.cpp
    windows/saver_settings.cpp
  )
  target_link_libraries(emberfin_app PRIVATE comctl32 comdlg32)
endif()
