target_link_libraries(emberfin_media PRIVATE GIF::GIF ZLIB::ZLIB Threads::Threads)
