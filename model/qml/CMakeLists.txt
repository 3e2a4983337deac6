handlab_qml_module(handlab_qml Handlab.Model FOLDERS ${CMAKE_CURRENT_SOURCE_DIR} DEPENDENCIES QtQuick)
handlab_layer(handlab_qml ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(handlab_qml PUBLIC handlab_reports handlab_steps handlab_practice Qt6::Qml)

target_precompile_headers(handlab_qml PRIVATE <QAbstractListModel> <QJsonArray> <QJsonObject> <QQmlEngine>
                          <QRegularExpression> <QTimer> <future> <span>)
