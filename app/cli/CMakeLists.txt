find_package(Threads REQUIRED)

hanpan_glob(sources *.cpp)
add_executable(hanpan-cli ${sources})
target_link_libraries(hanpan-cli PRIVATE hanpan_text hanpan_net PkgConfig::utf8proc Threads::Threads)
hanpan_reads_command_line(hanpan-cli flags.cpp)
