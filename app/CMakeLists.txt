handlab_sources(sources cli)
add_executable(handlab-cli ${sources})
handlab_defaults(handlab-cli)
target_include_directories(handlab-cli PRIVATE .)
target_link_libraries(handlab-cli PRIVATE handlab_equity handlab_reports handlab_teaching CLI11::CLI11)
handlab_optimise_little(handlab-cli 1)
set_source_files_properties(cli/main.cpp cli/Terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The window's start-up, shared with its tests.
add_library(handlab_window STATIC window/Application.cpp window/Application.h)
handlab_defaults(handlab_window)
handlab_optimise_little(handlab_window 0)
target_include_directories(handlab_window PUBLIC .)
target_link_libraries(handlab_window PUBLIC handlab_ui handlab_uiplugin handlab_qmlplugin)

qt_add_executable(handlab window/main.cpp window/Launch.cpp window/Launch.h)
handlab_defaults(handlab)
handlab_optimise_little(handlab 0)
target_link_libraries(handlab PRIVATE handlab_window)

install(TARGETS handlab handlab-cli)
