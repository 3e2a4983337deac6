set_source_files_properties(Theme.qml PROPERTIES QT_QML_SINGLETON_TYPE TRUE)
file(GLOB_RECURSE qml_files CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.qml)
handlab_qml_module(handlab_ui Handlab.Ui
                   FOLDERS ${CMAKE_CURRENT_SOURCE_DIR}/painters ${CMAKE_CURRENT_SOURCE_DIR}/items
                   QML_FILES ${qml_files} DEPENDENCIES QtQuick Handlab.Model)
handlab_layer(handlab_ui ${CMAKE_CURRENT_SOURCE_DIR}/painters)
handlab_layer(handlab_ui ${CMAKE_CURRENT_SOURCE_DIR}/items)
target_link_libraries(handlab_ui PUBLIC handlab_qml Qt6::Quick Qt6::Svg Qt6::Widgets)
target_precompile_headers(handlab_ui PRIVATE <QAbstractListModel> <QJsonObject> <QPainter> <QQmlEngine>
                          <QQuickPaintedItem> <QRegularExpression> <future> <span>)
