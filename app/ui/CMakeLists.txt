if(WIN32)
    find_package(SFML 2.5 REQUIRED COMPONENTS graphics window system)
    set(desktop winmm)
else()
    find_package(SFML 2.5 REQUIRED COMPONENTS graphics audio)
    set(desktop sfml-audio ${CMAKE_DL_LIBS})
    if(NOT APPLE)
        find_package(X11 REQUIRED)
        list(APPEND desktop X11::X11)
    endif()
endif()
pkg_check_modules(hangul IMPORTED_TARGET libhangul)

hanpan_glob(sources *.cpp)
list(FILTER sources EXCLUDE REGEX "/hangul_composer[^/]*$")
add_library(hanpan_ui STATIC ${sources})
target_link_libraries(hanpan_ui PUBLIC hanpan_text PRIVATE sfml-graphics ${desktop})

if(hangul_FOUND)
    target_sources(hanpan_ui PRIVATE hangul_composer.cpp)
    target_link_libraries(hanpan_ui PRIVATE PkgConfig::hangul)
    # Only so that the linter knows how it is compiled.
    add_library(hanpan_without_hangul OBJECT EXCLUDE_FROM_ALL hangul_composer_none.cpp)
else()
    target_sources(hanpan_ui PRIVATE hangul_composer_none.cpp)
endif()

find_path(HANPAN_FONTS NanumGothicBold.ttf REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts /usr/local/share/fonts PATH_SUFFIXES truetype/nanum nanum naver-nanum TTF
    DOC "The folder with NanumGothic.ttf and NanumGothicBold.ttf")
find_file(HANPAN_EMOJI_FONT NAMES Symbola_hint.ttf Symbola.ttf NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/share/fonts /usr/local/share/fonts "${HANPAN_FONTS}" PATH_SUFFIXES truetype/ancient-scripts gdouros-symbola TTF
    DOC "The font Symbola. Without it, an emoji is shown as a box")
# In the order that textures.cpp expects.
set(fonts "${HANPAN_FONTS}/NanumGothic.ttf" "${HANPAN_FONTS}/NanumGothicBold.ttf")
if(HANPAN_EMOJI_FONT)
    list(APPEND fonts "${HANPAN_EMOJI_FONT}")
endif()
hanpan_embed(hanpan_ui fonts "${HANPAN_FONTS}" ${fonts})
hanpan_embed_pictures(hanpan_ui)

if(APPLE)
    target_compile_options(hanpan_ui PRIVATE "SHELL:-include \"${CMAKE_CURRENT_SOURCE_DIR}/sfml_string_macos.hpp\"")
endif()
