# Renders the music and the effects into share/paper-matinee/sound. docs/sound.md says how.
set(MATINEE_SOUND_FROM "" CACHE PATH "Another build's share/paper-matinee/sound, to use instead of recording")
set(out ${MATINEE_SHARE}/sound)
if(NOT EMSCRIPTEN AND NOT WIN32)
  add_subdirectory(generator EXCLUDE_FROM_ALL)
endif()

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
  message(FATAL_ERROR "The music needs abc2midi, from the package abcmidi")
endif()
# soundfont-licence.txt covers all of these.
find_file(MATINEE_SOUNDFONT DOC "The General MIDI soundfont that the music is rendered with"
          NAMES MuseScore_General_Lite.sf3 MuseScore_General.sf3 MuseScore_General.sf2 "MS Basic.sf3"
                FluidR3Mono_GM.sf3 FluidR3_GM.sf3 FluidR3_GM.sf2
          PATHS ${CMAKE_PREFIX_PATH} /usr /usr/local
          PATH_SUFFIXES share/sounds/sf3 share/sounds/sf2 share/soundfonts NO_CMAKE_FIND_ROOT_PATH)
if(NOT MATINEE_SOUNDFONT)
  message(FATAL_ERROR "The music needs the MuseScore_General or FluidR3 soundfont. Install one (on Debian: "
                      "musescore-general-soundfont-small), or give any General MIDI one with -DMATINEE_SOUNDFONT=FILE")
elseif(NOT EXISTS "${MATINEE_SOUNDFONT}")
  message(FATAL_ERROR "MATINEE_SOUNDFONT: there is no file ${MATINEE_SOUNDFONT}")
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
    list(APPEND sections ${midi}/${name}.mid)
    continue()
  endif()
  set(job loop)
  if(name MATCHES "^(won|out-of-takes|curtain)$")
    set(job sting)
  endif()
  add_custom_command(OUTPUT ${out}/${name}.ogg DEPENDS sound-generator ${band} ${midi}/${name}.mid VERBATIM
                     COMMAND sound-generator ${job} ${band} ${midi}/${name}.mid ${out}/${name}.ogg)
  list(APPEND recordings ${out}/${name}.ogg)
endforeach()

add_custom_command(OUTPUT ${out}/pit/parts.json DEPENDS sound-generator ${band} ${sections} VERBATIM
                   COMMAND sound-generator pit ${band} ${midi} ${out}/pit)
add_custom_command(OUTPUT ${out}/effects/jump-1.wav DEPENDS sound-generator effects.json VERBATIM
                   COMMAND sound-generator effects ${CMAKE_CURRENT_SOURCE_DIR}/effects.json ${out}/effects)
add_custom_target(sound ALL DEPENDS ${recordings} ${out}/pit/parts.json ${out}/effects/jump-1.wav)
