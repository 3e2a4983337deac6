function(handlab_model_layer name)
    handlab_sources(sources ${name})
    add_library(handlab_${name} STATIC ${sources})
    handlab_layer(handlab_${name} ${CMAKE_CURRENT_SOURCE_DIR}/${name})
    handlab_defaults(handlab_${name})
    target_link_libraries(handlab_${name} PUBLIC ${ARGN})
    if(name MATCHES "cards|counting")
        target_precompile_headers(handlab_${name} PRIVATE <QCoreApplication> <QHash> <QJsonArray> <QJsonObject>
                                  <QRegularExpression> <algorithm> <functional> <span>)
    else()
        target_precompile_headers(handlab_${name} REUSE_FROM handlab_cards)
    endif()
endfunction()

handlab_model_layer(cards Qt6::Core)
handlab_model_layer(rules handlab_cards)
handlab_model_layer(counting handlab_rules)
handlab_model_layer(io handlab_rules)
handlab_model_layer(steps handlab_counting)
handlab_model_layer(practice handlab_counting)
handlab_model_layer(reports handlab_counting handlab_io)

target_include_directories(handlab_io SYSTEM PRIVATE ${RAPIDJSON_INCLUDE_DIR})
target_link_libraries(handlab_counting PRIVATE hwy::hwy PUBLIC Threads::Threads)
set_source_files_properties(counting/Vectors.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON
                            INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR}/counting)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB content CONFIGURE_DEPENDS ${resources}/rules/*.json ${resources}/lessons/*.json ${resources}/listings/*.txt
     ${resources}/desktop/*.svg)
qt_add_resources(handlab_io content PREFIX / BASE ${resources} FILES ${content})

# Labels and headings are read in every language, on the command line too.
find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} NO_DEFAULT_PATH REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
foreach(catalogue IN LISTS catalogues)
    get_filename_component(name ${catalogue} NAME_WE)
    add_custom_command(OUTPUT ${name}.qm DEPENDS ${catalogue} COMMAND ${LRELEASE} -silent ${catalogue} -qm ${name}.qm)
    list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
endforeach()
qt_add_resources(handlab_io translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

add_subdirectory(qml)
