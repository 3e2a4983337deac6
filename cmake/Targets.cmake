# What all our targets share: warnings, sanitizers, precompiled headers, and how a QML module is made.

if(HANDLAB_SANITIZE)
    add_compile_options(-fsanitize=${HANDLAB_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=${HANDLAB_SANITIZE})
endif()

function(handlab_defaults target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8)
    else()
        target_compile_options(${target} PRIVATE -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion)
    endif()
    # Optimising instrumented code takes long, and pays only where the counting is.
    if(HANDLAB_SANITIZE AND target MATCHES "qml|ui|window|tst_|test_")
        target_compile_options(${target} PRIVATE -O0)
    endif()
    set_target_properties(${target} PROPERTIES COMPILE_WARNING_AS_ERROR ${HANDLAB_WERROR})
    target_compile_definitions(${target} PRIVATE HANDLAB_VERSION="${PROJECT_VERSION}")
endfunction()

# The C++ files of these folders. A folder is a layer, so it needs no list of its own.
function(handlab_sources variable)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB found CONFIGURE_DEPENDS ${sources} ${headers})
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

# A library whose headers are included as "<folder>/Name.h". Each layer has an include root of its own that holds
# only its folder, so an include against the direction of target_link_libraries does not compile.
function(handlab_layer target folder)
    get_filename_component(name ${folder} NAME)
    set(root ${CMAKE_BINARY_DIR}/layers/${target})
    file(GLOB headers CONFIGURE_DEPENDS ${folder}/*.h)
    foreach(header IN LISTS headers)
        get_filename_component(file ${header} NAME)
        file(CONFIGURE OUTPUT ${root}/${name}/${file} CONTENT "#include \"${header}\"\n")
    endforeach()
    target_include_directories(${target} PUBLIC ${root})
endfunction()

# A static QML module that loads from qrc:/qt/qml on Qt 6.4 and on later versions.
function(handlab_qml_module target uri)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "FOLDERS;QML_FILES;DEPENDENCIES")
    handlab_sources(sources ${arg_FOLDERS})
    qt_add_library(${target} STATIC)
    set_target_properties(${target} PROPERTIES AUTOMOC ON QT_QMLCACHEGEN_ARGUMENTS --only-bytecode)
    string(REPLACE "." "/" path ${uri})
    qt_add_qml_module(${target} URI ${uri} VERSION 1.0 RESOURCE_PREFIX /qt/qml
                      OUTPUT_DIRECTORY ${QT_QML_OUTPUT_DIRECTORY}/${path}
                      SOURCES ${sources} QML_FILES ${arg_QML_FILES} DEPENDENCIES ${arg_DEPENDENCIES})
    # The generated type registration includes each header by its bare name.
    target_include_directories(${target} PRIVATE ${arg_FOLDERS})
    handlab_defaults(${target})
endfunction()
