handlab_sources(sources cli)
add_executable(handlab-cli ${sources})
handlab_defaults(handlab-cli)
target_include_directories(handlab-cli PRIVATE .)
target_link_libraries(handlab-cli PRIVATE handlab_reports handlab_steps CLI11::CLI11)
target_precompile_headers(handlab-cli REUSE_FROM handlab_cards)

# The window's start-up, shared with its tests.
add_library(handlab_window STATIC window/Application.cpp window/Application.h)
handlab_defaults(handlab_window)
target_include_directories(handlab_window PUBLIC .)
target_link_libraries(handlab_window PUBLIC handlab_ui handlab_uiplugin handlab_qmlplugin)

qt_add_executable(handlab window/main.cpp window/Launch.cpp window/Launch.h)
handlab_defaults(handlab)
target_link_libraries(handlab PRIVATE handlab_window)

install(TARGETS handlab handlab-cli)
