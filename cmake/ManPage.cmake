# cmake -DPROGRAM=path -DSUMMARY=text -DCOMMANDS=a,b -DOUTPUT=file -P ManPage.cmake
# Writes a man page from the program's own --help, so that the two never differ.

get_filename_component(name ${PROGRAM} NAME_WE)
string(TOUPPER ${name} title)
set(page ".TH ${title} 1 \"\" Handlab\n.SH NAME\n${name} \\- ${SUMMARY}\n")

function(add_section heading)
    execute_process(COMMAND ${PROGRAM} ${ARGN} --help OUTPUT_VARIABLE help COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "${PROGRAM}" "${name}" help "${help}")
    string(REPLACE "\\" "\\e" help "${help}")
    string(REPLACE "-" "\\-" help "${help}")
    string(REPLACE "'" "\\(aq" help "${help}")
    set(page "${page}.SH ${heading}\n.nf\n${help}.fi\n" PARENT_SCOPE)
endfunction()

add_section(DESCRIPTION)
string(REPLACE "," ";" commands "${COMMANDS}")
foreach(command IN LISTS commands)
    string(TOUPPER ${command} heading)
    add_section(${heading} ${command})
endforeach()
file(WRITE ${OUTPUT} "${page}.SH SEE ALSO\nThe manual is in share/doc/handlab under the installation prefix.\n")
