# Records the score and the effects into share/paper-matinee/sound. docs/sound.md says how.
set(MATINEE_SOUND_FROM "" CACHE PATH "Another build's share/paper-matinee/sound, to use instead of recording")
set(out ${MATINEE_SHARE}/sound)
add_subdirectory(studio EXCLUDE_FROM_ALL)

if(IS_SYMLINK ${out})
  file(REMOVE ${out})
endif()
if(MATINEE_SOUND_FROM)
  file(MAKE_DIRECTORY ${out})
  file(REAL_PATH ${out} here)
  file(REAL_PATH ${MATINEE_SOUND_FROM} there)
  if(here STREQUAL there OR NOT EXISTS ${there}/playbill.ogg)
    message(FATAL_ERROR "MATINEE_SOUND_FROM: ${MATINEE_SOUND_FROM} is not another build's recorded sound")
  endif()
  file(REMOVE_RECURSE ${out})
  file(CREATE_LINK ${there} ${out} SYMBOLIC)
  add_custom_target(sound)
  return()
endif()

find_program(ABC2MIDI abc2midi)
if(NOT ABC2MIDI)
  message(FATAL_ERROR "The score needs abc2midi, from the package abcmidi")
endif()
find_file(MATINEE_SOUNDFONT NAMES MuseScore_General_Lite.sf3 MuseScore_General.sf3
          PATHS /usr/share/sounds/sf3 /usr/share/soundfonts DOC "The band's General MIDI soundfont")
if(NOT MATINEE_SOUNDFONT)
  message(FATAL_ERROR "The score needs the package musescore-general-soundfont-small, or -DMATINEE_SOUNDFONT=FILE")
endif()

file(MAKE_DIRECTORY ${out})
configure_file(soundfont-licence.txt ${out} COPYONLY)
set(midi ${CMAKE_CURRENT_BINARY_DIR})
set(band ${CMAKE_CURRENT_SOURCE_DIR}/band.json ${MATINEE_SOUNDFONT})

file(GLOB scores CONFIGURE_DEPENDS score/*.abc)
foreach(score ${scores})
  get_filename_component(name ${score} NAME_WE)
  add_custom_command(OUTPUT ${midi}/${name}.mid DEPENDS ${score} VERBATIM
                     COMMAND ${ABC2MIDI} ${score} -silent -o ${name}.mid)
  if(name MATCHES "^pit-")
    list(APPEND movements ${midi}/${name}.mid)
    continue()
  endif()
  set(job loop)
  if(name MATCHES "^(won|out-of-takes|curtain)$")
    set(job sting)
  endif()
  add_custom_command(OUTPUT ${out}/${name}.ogg DEPENDS sound-studio ${band} ${midi}/${name}.mid VERBATIM
                     COMMAND sound-studio ${job} ${band} ${midi}/${name}.mid ${out}/${name}.ogg)
  list(APPEND recordings ${out}/${name}.ogg)
endforeach()

add_custom_command(OUTPUT ${out}/pit/parts.json DEPENDS sound-studio ${band} ${movements} VERBATIM
                   COMMAND sound-studio pit ${band} ${midi} ${out}/pit)
add_custom_command(OUTPUT ${out}/effects/jump-1.wav DEPENDS sound-studio effects.json VERBATIM
                   COMMAND sound-studio effects ${CMAKE_CURRENT_SOURCE_DIR}/effects.json ${out}/effects)
add_custom_target(sound ALL DEPENDS ${recordings} ${out}/pit/parts.json ${out}/effects/jump-1.wav)
