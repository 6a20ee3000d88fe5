# Files under assets/ are compiled into the programs, so that a program is one file that runs from anywhere.

set(HANPAN_ASSETS "${PROJECT_SOURCE_DIR}/assets")

# Defines hanpan::assets::<bundle>() in `target` (see engine/core/assets.hpp). Each file is named by its path below
# `root`. The assembler's .incbin does in no time what takes a compiler half a minute for a font.
function(hanpan_embed target bundle root)
    set(labels "")
    set(entries "")
    set(count 0)
    foreach(file IN LISTS ARGN)
        file(RELATIVE_PATH name "${root}" "${file}")
        set(begin "hanpan_${bundle}_${count}")
        string(APPEND labels
            "asm(R\"(.pushsection .rodata\n${begin}: .incbin \"${file}\"\n${begin}_end:\n.popsection)\");\n"
            "extern \"C\" const char ${begin}[], ${begin}_end[];\n")
        string(APPEND entries "        Asset{\"${name}\", {${begin}, ${begin}_end}},\n")
        math(EXPR count "${count} + 1")
    endforeach()

    set(source "${CMAKE_CURRENT_BINARY_DIR}/${bundle}_assets.cpp")
    configure_file("${PROJECT_SOURCE_DIR}/tools/cmake/assets.cpp.in" "${source}" @ONLY)
    set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${ARGN}")
    target_sources(${target} PRIVATE "${source}")
endfunction()

# Embeds every assets/**/NAME.svg as the picture **/NAME.png, at three times its size so that it is sharp at 4K.
function(hanpan_embed_pictures target)
    find_program(RSVG_CONVERT rsvg-convert REQUIRED)
    hanpan_glob(drawings RELATIVE "${HANPAN_ASSETS}" "${HANPAN_ASSETS}/*.svg")
    set(root "${CMAKE_CURRENT_BINARY_DIR}/pictures")
    set(pictures "")
    foreach(drawing IN LISTS drawings)
        string(REGEX REPLACE "svg$" "png" picture "${root}/${drawing}")
        cmake_path(GET picture PARENT_PATH folder)
        file(MAKE_DIRECTORY "${folder}")
        add_custom_command(OUTPUT "${picture}"
            COMMAND "${RSVG_CONVERT}" --zoom 3 --output "${picture}" "${HANPAN_ASSETS}/${drawing}"
            DEPENDS "${HANPAN_ASSETS}/${drawing}" COMMENT "Drawing ${drawing}" VERBATIM)
        list(APPEND pictures "${picture}")
    endforeach()
    hanpan_embed(${target} pictures "${root}" ${pictures})
endfunction()
