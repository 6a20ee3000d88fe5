find_package(Bullet REQUIRED)
find_package(glm REQUIRED)

# The simulation needs no window. The files beside this one draw it, and are part of the window.
hanpan_glob(sources physics/*.cpp)
add_library(hanpan_dice STATIC ${sources})
target_include_directories(hanpan_dice SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(hanpan_dice PUBLIC glm::glm
    PRIVATE ${BULLET_DYNAMICS_LIBRARY} ${BULLET_COLLISION_LIBRARY} ${BULLET_MATH_LIBRARY})
