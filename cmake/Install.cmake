# What is installed beside the two programs, and the Debian package.

set(desktop ${PROJECT_SOURCE_DIR}/resources/desktop)
set(docs ${CMAKE_INSTALL_DATADIR}/doc/handlab)
install(FILES README.md DESTINATION ${docs})
install(FILES LICENSE DESTINATION ${docs} RENAME copyright)
install(DIRECTORY docs DESTINATION ${docs})

if(NOT UNIX OR APPLE)
    return()
endif()

install(FILES ${desktop}/handlab.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES ${desktop}/handlab.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${desktop}/org.handlab.Handlab.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)

function(handlab_install_help program summary commands)
    install(FILES ${desktop}/completion.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME ${program})
    set(page ${CMAKE_BINARY_DIR}/${program}.1)
    install(CODE "execute_process(COMMAND \"${CMAKE_COMMAND}\" \"-DPROGRAM=$<TARGET_FILE:${program}>\" \"-DSUMMARY=${summary}\"
                                  -DCOMMANDS=${commands} \"-DOUTPUT=${page}\" -P \"${PROJECT_SOURCE_DIR}/cmake/ManPage.cmake\"
                                  COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
endfunction()
handlab_install_help(handlab "build a poker hand and see how a program classifies it" "")
handlab_install_help(handlab-cli "classify, count and compare poker hands" classify,table,chance,simulate,tally,compare,equity,code,hands,judge,rules)

# ./dev package adds the packages that are loaded at run time, which shlibdeps cannot see.
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME handlab)
set(CPACK_PACKAGE_CONTACT "The Handlab developers")
set(CPACK_PACKAGE_DESCRIPTION "Shows the frequency table of a hand, its histogram and the rule that decides,
counts exact chances, and has lessons, practice and worksheets for a classroom.")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION education)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "bubblewrap, python3, qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS g++)
include(CPack)
