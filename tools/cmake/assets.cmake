# Files under assets/ are compiled into the programs, so that a program is one file that runs from anywhere.

set(HANPAN_ASSETS "${PROJECT_SOURCE_DIR}/assets")

# Defines hanpan::assets::<bundle>() in `target` (see engine/core/assets.hpp). Each file is named by its path below
# `root`. The assembler's .incbin does in no time what takes a compiler half a minute for a font.
function(hanpan_embed target bundle root)
    set(leave ".popsection")
    if(WIN32)
        set(enter ".section .rdata,\"dr\"")
        set(leave ".text")
    elseif(APPLE)
        set(enter ".pushsection __TEXT,__const")
    else()
        set(enter ".pushsection .rodata")
    endif()

    set(labels "")
    set(entries "")
    set(count 0)
    foreach(file IN LISTS ARGN)
        file(RELATIVE_PATH name "${root}" "${file}")
        set(bytes "hanpan_${bundle}_${count}")
        # A size and not a label at the end, which Apple's linker is free to move. Its C names have a prefix, too.
        string(APPEND labels
            "asm(R\"(${enter}\n${bytes}: .incbin \"${file}\"\n1: .balign 4\n"
            "${bytes}_size: .long 1b - ${bytes}\n${leave})\");\n"
            "extern const char ${bytes}[] asm(\"${bytes}\");\n"
            "extern const unsigned ${bytes}_size asm(\"${bytes}_size\");\n")
        string(APPEND entries "        Asset{\"${name}\", {${bytes}, ${bytes}_size}},\n")
        math(EXPR count "${count} + 1")
    endforeach()

    set(source "${CMAKE_CURRENT_BINARY_DIR}/${bundle}_assets.cpp")
    configure_file("${PROJECT_SOURCE_DIR}/tools/cmake/assets.cpp.in" "${source}" @ONLY)
    set_source_files_properties("${source}" PROPERTIES OBJECT_DEPENDS "${ARGN}")
    target_sources(${target} PRIVATE "${source}")
endfunction()

# Makes a PNG of an SVG when it is needed. The other arguments are rsvg-convert's.
function(hanpan_draw drawing picture)
    find_program(RSVG_CONVERT rsvg-convert REQUIRED)
    cmake_path(GET picture PARENT_PATH folder)
    file(MAKE_DIRECTORY "${folder}")
    add_custom_command(OUTPUT "${picture}" COMMAND "${RSVG_CONVERT}" ${ARGN} --output "${picture}" "${drawing}"
        DEPENDS "${drawing}" VERBATIM)
endfunction()

# Embeds every assets/**/NAME.svg as the picture **/NAME.png, at three times its size so that it is sharp at 4K.
function(hanpan_embed_pictures target)
    hanpan_glob(drawings RELATIVE "${HANPAN_ASSETS}" "${HANPAN_ASSETS}/*.svg")
    set(root "${CMAKE_CURRENT_BINARY_DIR}/pictures")
    set(pictures "")
    foreach(drawing IN LISTS drawings)
        string(REGEX REPLACE "svg$" "png" picture "${root}/${drawing}")
        hanpan_draw("${HANPAN_ASSETS}/${drawing}" "${picture}" --zoom 3)
        list(APPEND pictures "${picture}")
    endforeach()
    hanpan_embed(${target} pictures "${root}" ${pictures})
endfunction()
