# The self-contained archive: what it holds beside the programs and Qt (see Deploy.cmake).

set(own share/handlab)
set(translations translations)
if(APPLE)
    set(own handlab.app/Contents/share/handlab)
    set(translations handlab.app/Contents/translations)
endif()
install(FILES ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_TRANSLATIONS}/qtbase_it.qm DESTINATION ${translations} OPTIONAL)

set(HANDLAB_FONT_DIR /usr/share/fonts CACHE PATH "A folder in or below which Roboto and DejaVu are")
foreach(font Roboto-Regular Roboto-Medium Roboto-Bold DejaVuSans DejaVuSans-Bold DejaVuSansMono DejaVuSansMono-Bold)
    file(GLOB_RECURSE found ${HANDLAB_FONT_DIR}/${font}.ttf)
    if(found)
        list(GET found 0 found)
        install(FILES ${found} DESTINATION ${own}/fonts)
    elseif(CMAKE_SYSTEM_NAME STREQUAL Linux) # The others always have fonts of their own.
        message(FATAL_ERROR "${font}.ttf is not in ${HANDLAB_FONT_DIR}; set HANDLAB_FONT_DIR.")
    endif()
endforeach()

set(CPACK_GENERATOR ZIP)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
    set(CPACK_GENERATOR TXZ)
    install(FILES resources/desktop/fonts.conf DESTINATION ${own})
    install(CODE "
        set(top \"\$ENV{DESTDIR}\${CMAKE_INSTALL_PREFIX}\")
        file(CREATE_LINK bin/handlab \"\${top}/handlab\" SYMBOLIC)
        file(CREATE_LINK bin/handlab-cli \"\${top}/handlab-cli\" SYMBOLIC)
        execute_process(COMMAND \"${PROJECT_SOURCE_DIR}/scripts/licences.py\" \"\${top}\" \"${QT6_INSTALL_PREFIX}\"
                        COMMAND_ERROR_IS_FATAL ANY)")
endif()
string(TOLOWER handlab-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR} CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_THREADS 0)
include(CPack)
