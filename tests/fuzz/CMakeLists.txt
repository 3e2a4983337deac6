add_executable(handlab-fuzz Parsers.cpp)
handlab_defaults(handlab-fuzz)
target_link_libraries(handlab-fuzz PRIVATE handlab_reports)
# Other builds only compile it, so that it is linted and cannot rot.
if(HANDLAB_FUZZ)
    target_link_options(handlab-fuzz PRIVATE -fsanitize=fuzzer)
else()
    set_target_properties(handlab-fuzz PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
