// What a player has collected in the show's stages, and keeps for good: stars, and pages of the script.
#pragma once

#include "content/content.h"
#include "profile/profile.h"
#include "sim/tableau.h"

typedef struct {
    int32_t stars; // the most in one review; 0 until there has been one
    bool page;
} StageCollection;

typedef struct {
    StageCollection stages[ACT_CAP]; // by Content.playlist
} Collection;

// It always fills in what it can. False comes with a notice for the player, of a file that was set aside or
// left alone.
bool collection_load(const Content *content, ProfileOwner owner, Collection *collection, Error *notice);
// Keeps whatever is better than the file's.
bool collection_add(const Content *content, ProfileOwner owner, const Collection *collection, Error *notice,
                    Error *error);

// True if `held` has gained by it.
bool stage_collection_merge(StageCollection *held, StageCollection more);
int32_t collection_stars(const Collection *collection);
// Whether Tansy has picked up a page in that tableau's stage.
bool page_is_taken(const Level *level, const Tableau *tableau);
