# The fonts are the system's, linked beside the other shipped files.
file(MAKE_DIRECTORY ${MATINEE_SHARE}/fonts)
foreach(font EBGaramond12-Bold.otf EBGaramond12-Italic.otf EBGaramond12-Regular.otf
             DejaVuSerifCondensed-Bold.ttf DejaVuSans.ttf)
  file(GLOB_RECURSE found /usr/share/fonts/${font} /usr/local/share/fonts/${font})
  if(NOT found)
    message(FATAL_ERROR "The font ${font} is missing: install fonts-ebgaramond, fonts-dejavu-core and fonts-dejavu-extra")
  endif()
  list(GET found 0 path)
  file(CREATE_LINK ${path} ${MATINEE_SHARE}/fonts/${font} SYMBOLIC)
endforeach()
