# Run by CPack on the installed files: Debian wants a changelog, and wants it and the man pages compressed.

set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
file(WRITE ${share}/doc/handlab/changelog "handlab (${CPACK_PACKAGE_VERSION}) unstable; urgency=medium

  * The manual in this folder describes this version.

 -- ${CPACK_PACKAGE_CONTACT}  ${CPACK_HANDLAB_DATE}
")
file(GLOB pages ${share}/man/man1/*.1)
execute_process(COMMAND gzip -9n ${share}/doc/handlab/changelog ${pages} COMMAND_ERROR_IS_FATAL ANY)
