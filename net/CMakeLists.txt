find_package(Threads REQUIRED)
find_package(OpenSSL 3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
find_path(ASIO_INCLUDE_DIR asio.hpp REQUIRED)

hanpan_glob(sources *.cpp)
add_library(hanpan_net STATIC ${sources})
target_include_directories(hanpan_net SYSTEM PRIVATE "${ASIO_INCLUDE_DIR}")
target_link_libraries(hanpan_net PUBLIC hanpan_engine hanpan_platform
    PRIVATE Threads::Threads OpenSSL::SSL PkgConfig::sodium PkgConfig::utf8proc)
# Without the deprecated forms, a call that takes an error code does not also return it.
target_compile_definitions(hanpan_net PRIVATE ASIO_NO_DEPRECATED)
set_source_files_properties(wire/edition.cpp PROPERTIES COMPILE_DEFINITIONS
    "HANPAN_RELEASE=${PROJECT_VERSION_MAJOR},${PROJECT_VERSION_MINOR},${PROJECT_VERSION_PATCH}")
