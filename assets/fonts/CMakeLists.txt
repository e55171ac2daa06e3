# Links the system's fonts beside the other shipped files. They are found by their full names, since each
# distribution has its own file names, and each can be given as an option instead.
find_program(FC_LIST fc-list)
file(MAKE_DIRECTORY ${MATINEE_SHARE}/fonts)

# The arguments after `link` are full names, best first.
function(matinee_font option link)
  set(${option} "" CACHE FILEPATH "The font file to use as ${ARGV2}; empty to ask fontconfig")
  set(path "${${option}}")
  foreach(name ${ARGN})
    if(NOT path AND FC_LIST)
      execute_process(COMMAND ${FC_LIST} --format "%{file};" ":fullname=${name}:index=0" OUTPUT_VARIABLE found)
      list(FILTER found INCLUDE REGEX "\\.[OoTt][Tt][Ff]$")
      list(SORT found)
      list(POP_FRONT found path)
    endif()
  endforeach()
  if(NOT path)
    message(FATAL_ERROR "fc-list does not find the font ${ARGV2}. Install it (on Debian: fontconfig, fonts-ebgaramond, "
                        "fonts-dejavu-core and fonts-dejavu-extra), or give its file with -D${option}=FILE")
  elseif(NOT EXISTS "${path}" OR IS_DIRECTORY "${path}")
    message(FATAL_ERROR "${option}: there is no file ${path}")
  endif()
  file(REAL_PATH "${path}" path)
  file(CREATE_LINK "${path}" ${MATINEE_SHARE}/fonts/${link} SYMBOLIC)
endfunction()

matinee_font(MATINEE_FONT_LABEL EBGaramond12-Bold.otf "EB Garamond 12 Bold" "EB Garamond Bold")
matinee_font(MATINEE_FONT_ITALIC EBGaramond12-Italic.otf "EB Garamond 12 Italic" "EB Garamond Italic")
matinee_font(MATINEE_FONT_BOOK EBGaramond12-Regular.otf "EB Garamond 12 Regular" "EB Garamond Regular" "EB Garamond")
matinee_font(MATINEE_FONT_FIGURES DejaVuSerifCondensed-Bold.ttf "DejaVu Serif Condensed Bold" "DejaVu Serif Bold")
matinee_font(MATINEE_FONT_FALLBACK DejaVuSans.ttf "DejaVu Sans")
