// Everything that is loaded once and then only read: tuning, cast and stages.
#pragma once

#include "content/stage_load.h"
#include "data/rules.h"

enum { STAGE_CAP = 272 }; // the shipped ones, and at least 251 more

typedef struct {
    Tuning tuning;
    Cast cast;
    Blob tuning_source, cast_source;
    uint64_t hash; // of the tuning and the cast; each stage has its own
    Level *stages[STAGE_CAP];
    int32_t stage_count;
    int32_t inherited_count;           // the first stages of a fork belong to its parent
    Playlist playlist;                 // the shipped one, from assets/data/show.json
    const Level *duel_stages[ACT_CAP]; // from the same file
    int32_t duel_stage_count;
} Content;

// The shipped tuning, cast and show.
Content *content_load(Error *error);
// From text, as a replay carries it; it has no stages and no show.
Content *content_parse(const Blob *tuning_source, const Blob *cast_source, Error *error);

// The access settings that change the rules.
typedef struct {
    int32_t extra_card; // added to Tansy's, up to the tuning's limit
    bool unlimited_takes;
} Assists;

// A Content for one session, which is cheap to make. It knows the stages and the show of `parent`, which must
// outlive it, and the stages added to it are destroyed with it. `assists` may be NULL. Its tuning source and
// hash include them, and so a replay carries them.
Content *content_fork(const Content *parent, const Assists *assists, Error *error);
void content_destroy(Content *content);

// Takes ownership of `level`, and destroys it on failure. It hides any earlier stage of the same name.
bool content_add_stage(Content *content, Level *level, Error *error);
// Adds a stage that a server sent, if it has that hash and names only scenery and dressing that
// this game has. It opens no file that the stage names, and the stage gets no scene.
const Level *content_add_remote_stage(Content *content, const char *name, const Blob *source, uint64_t hash,
                                      Error *error);
// By its name, whole or shortened; or else by its `ascii_name`, unless several stages share that.
const Level *content_find(const Content *content, const char *name);
// Whether it is one of the show's or the duel's, which every server has.
bool content_is_shipped(const Content *content, const Level *stage);
// Whether it is neither a file, nor spelt like a path, nor a known stage: so only a server could have it.
bool content_lacks_stage_named(const Content *content, const char *name_or_path);
// What --stage means: a known stage's name, or else a file, which is loaded and added.
const Level *content_find_or_load(Content *content, const char *name_or_path, Error *error);

// The whole show if `stage` is one of its acts, or else that stage alone. Returns the stage's act.
int32_t content_playlist(const Content *content, const Level *stage, Playlist *playlist);
// That stage alone, or for NULL all the duel stages. False if there is none, or it is not for duels.
bool content_duel_playlist(const Content *content, const Level *stage, Playlist *playlist, Error *error);
