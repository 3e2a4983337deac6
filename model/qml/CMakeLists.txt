handlab_qml_module(handlab_qml Handlab.Model FOLDERS ${CMAKE_CURRENT_SOURCE_DIR} DEPENDENCIES QtQuick)
handlab_layer(handlab_qml ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(handlab_qml PUBLIC handlab_reports handlab_steps handlab_practice Qt6::Qml)

find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} NO_DEFAULT_PATH REQUIRED)
file(GLOB catalogues CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/translations/*.ts)
foreach(catalogue IN LISTS catalogues)
    get_filename_component(name ${catalogue} NAME_WE)
    add_custom_command(OUTPUT ${name}.qm DEPENDS ${catalogue} COMMAND ${LRELEASE} -silent ${catalogue} -qm ${name}.qm)
    list(APPEND compiled ${CMAKE_CURRENT_BINARY_DIR}/${name}.qm)
endforeach()
qt_add_resources(handlab_qml translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

target_precompile_headers(handlab_qml PRIVATE <QAbstractListModel> <QJsonArray> <QJsonObject> <QQmlEngine>
                          <QRegularExpression> <QTimer> <future> <span>)
