// What playing a scene and showing it both need to know.
#pragma once

#include "screens/scene/scene.h"

typedef struct {
    const char *rig, *title;
    Sound voice;
    Colour colour;
} Speaker;

Speaker speaker_of(const char *rig);
float scene_scale_of(const char *rig);
// NULL once the scene is over.
const Direction *scene_direction(const Scene *scene);
// False for NULL.
bool direction_has_words(const Direction *direction);
// How long its words take to appear.
float direction_setting_seconds(const Direction *direction);
