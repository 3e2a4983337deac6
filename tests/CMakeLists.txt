find_package(Qt6 REQUIRED COMPONENTS Test QuickTest)
if(NOT TARGET Qt6::GuiPrivate)
    set(QT_NO_PRIVATE_MODULE_WARNING ON)
    find_package(Qt6 REQUIRED COMPONENTS GuiPrivate)
endif()
find_package(rapidcheck REQUIRED)
set(HANDLAB_DATA_DIR ${PROJECT_SOURCE_DIR}/../shared/data CACHE PATH
    "The folder of the public data sets; the tests that read them are skipped where it is absent")
set(CMAKE_AUTOMOC ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

handlab_sources(sources support)
add_library(handlab_test_support STATIC ${sources})
handlab_defaults(handlab_test_support)
target_include_directories(handlab_test_support PUBLIC .)
target_link_libraries(handlab_test_support PUBLIC handlab_reports handlab_steps handlab_practice Qt6::Test rapidcheck)
target_precompile_headers(handlab_test_support PRIVATE <QJsonArray> <QJsonObject> <QRegularExpression> <QTest> <span>)
set_source_files_properties(support/Support.cpp PROPERTIES COMPILE_DEFINITIONS
    "SOURCE_DIR=\"${PROJECT_SOURCE_DIR}\";DATA_DIR=\"${HANDLAB_DATA_DIR}\";PROGRAM_DIR=\"${CMAKE_BINARY_DIR}/bin\"")

# The opt-in long runs may take more than the five minutes that Qt Test allows a function.
set(headless QT_QPA_PLATFORM=offscreen QT_QUICK_BACKEND=software LC_ALL=C.UTF-8 QTEST_FUNCTION_TIMEOUT=1200000)

# Each tst_*.cpp is a program and a test.
file(GLOB files CONFIGURE_DEPENDS cards/tst_*.cpp rules/tst_*.cpp counting/tst_*.cpp io/tst_*.cpp cli/tst_*.cpp
     steps/tst_*.cpp practice/tst_*.cpp)
foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME_WE)
    add_executable(${name} ${file})
    handlab_defaults(${name})
    target_link_libraries(${name} PRIVATE handlab_test_support)
    target_precompile_headers(${name} REUSE_FROM handlab_test_support)
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES ENVIRONMENT "${headless}")
endforeach()

set_tests_properties(tst_programs PROPERTIES ENVIRONMENT LC_ALL=C.UTF-8)
add_dependencies(tst_programs handlab handlab-cli)
add_dependencies(tst_output handlab handlab-cli)

# Apart from the rest, so that ThreadSanitizer need not build the window.
add_executable(tst_threads threads/tst_threads.cpp ${PROJECT_SOURCE_DIR}/model/qml/Background.cpp
               ${PROJECT_SOURCE_DIR}/model/qml/Background.h)
handlab_defaults(tst_threads)
target_include_directories(tst_threads PRIVATE ${PROJECT_SOURCE_DIR}/model)
target_link_libraries(tst_threads PRIVATE handlab_test_support Qt6::Qml)
add_test(NAME tst_threads COMMAND tst_threads)

# Each ui/tst_*.qml is a test of the real window, run by one program.
handlab_sources(sources ui)
qt_add_executable(window_tests ${sources})
handlab_defaults(window_tests)
target_link_libraries(window_tests PRIVATE handlab_window handlab_test_support Qt6::QuickTest Qt6::GuiPrivate)
file(GLOB files CONFIGURE_DEPENDS ui/tst_*.qml)
foreach(file IN LISTS files)
    get_filename_component(name ${file} NAME_WE)
    add_test(NAME window_${name} COMMAND window_tests -input ${file})
    set_tests_properties(window_${name} PROPERTIES ENVIRONMENT "${headless}")
endforeach()
