#include "screens/scene/scene_script.h"

#include "base/json_document.h"
#include "base/paths.h"

#include <lauxlib.h>
#include <lua.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A puppet may stand well out of view, to come on from there.
enum { OFFSTAGE = 400, STAGE_WIDTH = 1280, MAX_HEIGHT = 1000, MAX_WAIT_SECONDS = 10 };
enum { SOURCE_LIMIT = 64 << 10, MEMORY_LIMIT = 1 << 20, INSTRUCTION_LIMIT = 20000 };

typedef struct {
    SceneScript *script;
    const Blob *source;
    const Run *run;
    size_t memory;
    int line; // the last one begun
    int instructions;
} Sandbox;

static Sandbox *sandbox_of(lua_State *lua)
{
    void *sandbox = NULL;
    lua_getallocf(lua, &sandbox);
    return sandbox;
}

static void *allocate(void *context, void *block, size_t old_size, size_t size)
{
    Sandbox *sandbox = context;
    size_t others = sandbox->memory - (block ? old_size : 0);
    if (size == 0) {
        free(block);
        sandbox->memory = others;
        return NULL;
    }
    void *grown = size <= MEMORY_LIMIT - others ? realloc(block, size) : NULL;
    if (grown)
        sandbox->memory = others + size;
    return grown;
}

// Lua gives no line for running out of memory or for an error raised in a hook, so we keep our own.
static void instruction_hook(lua_State *lua, lua_Debug *debug)
{
    Sandbox *sandbox = sandbox_of(lua);
    if (debug->event == LUA_HOOKLINE) {
        sandbox->line = debug->currentline;
    } else if (++sandbox->instructions > INSTRUCTION_LIMIT) {
        lua_pushliteral(lua, "the script does not end");
        lua_error(lua);
    }
}

static SceneStep *add_step(lua_State *lua, SceneStepKind kind)
{
    Sandbox *sandbox = sandbox_of(lua);
    SceneScript *script = sandbox->script;
    if (script->count == SCENE_STEP_CAP)
        luaL_error(lua, "a scene has at most %d steps", SCENE_STEP_CAP);
    SceneStep *step = &script->steps[script->count++];
    *step = (SceneStep){.kind = kind, .line = sandbox->line};
    return step;
}

static void read_name(lua_State *lua, int argument, char name[NAME_SIZE])
{
    size_t length = 0;
    const char *text = luaL_checklstring(lua, argument, &length);
    luaL_argcheck(lua, length < NAME_SIZE && name_is_plain(text), argument, "not a plain, short name");
    memcpy(name, text, length + 1);
}

static void read_text(lua_State *lua, int argument, SceneStep *step)
{
    size_t length = 0;
    const char *text = luaL_checklstring(lua, argument, &length);
    luaL_argcheck(lua, text[0] && length < sizeof step->text, argument, "empty, or too long");
    memcpy(step->text, text, length + 1);
}

static float read_number(lua_State *lua, int argument, int low, int high)
{
    lua_Number number = luaL_checknumber(lua, argument);
    if (!(number >= low && number <= high))
        luaL_argerror(lua, argument, lua_pushfstring(lua, "not from %d to %d", low, high));
    return (float)number;
}

static int find_puppet(lua_State *lua)
{
    const SceneScript *script = sandbox_of(lua)->script;
    const char *name = luaL_checkstring(lua, 1);
    int who = 0;
    while (who < script->cast_count && strcmp(script->cast[who], name) != 0)
        who++;
    return who;
}

static SceneStep *add_puppet_step(lua_State *lua, SceneStepKind kind)
{
    int who = find_puppet(lua);
    if (who == sandbox_of(lua)->script->cast_count)
        luaL_error(lua, "'%s' has not been placed", lua_tostring(lua, 1));
    SceneStep *step = add_step(lua, kind);
    step->who = who;
    return step;
}

static int add_position_step(lua_State *lua, SceneStepKind kind)
{
    SceneStep *step = add_puppet_step(lua, kind);
    step->x = read_number(lua, 2, -OFFSTAGE, STAGE_WIDTH + OFFSTAGE);
    step->y = lua_isnoneornil(lua, 3) ? 0 : read_number(lua, 3, -OFFSTAGE, MAX_HEIGHT);
    return 0;
}

static int call_place(lua_State *lua)
{
    SceneScript *script = sandbox_of(lua)->script;
    if (find_puppet(lua) == script->cast_count) {
        if (script->cast_count == SCENE_CAST_CAP)
            luaL_error(lua, "a scene has at most %d puppets", SCENE_CAST_CAP);
        read_name(lua, 1, script->cast[script->cast_count++]);
    }
    return add_position_step(lua, SCENE_STEP_PLACE);
}

static int call_move(lua_State *lua)
{
    return add_position_step(lua, SCENE_STEP_MOVE);
}

static int call_face(lua_State *lua)
{
    static const char *const SIDES[] = {"left", "right", NULL};
    add_puppet_step(lua, SCENE_STEP_FACE)->amount = luaL_checkoption(lua, 2, NULL, SIDES) ? 1 : -1;
    return 0;
}

static int call_pose(lua_State *lua)
{
    read_name(lua, 2, add_puppet_step(lua, SCENE_STEP_POSE)->name);
    return 0;
}

static int call_say(lua_State *lua)
{
    read_text(lua, 2, add_puppet_step(lua, SCENE_STEP_SAY));
    return 0;
}

// The calls that take one name, one text or one number, told apart by their upvalue.
static int call_simple(lua_State *lua)
{
    SceneStep *step = add_step(lua, (SceneStepKind)lua_tointeger(lua, lua_upvalueindex(1)));
    if (step->kind == SCENE_STEP_ASIDE || step->kind == SCENE_STEP_PROCLAIM)
        read_text(lua, 1, step);
    else if (step->kind == SCENE_STEP_WAIT || step->kind == SCENE_STEP_LIGHTS)
        step->amount = read_number(lua, 1, 0, step->kind == SCENE_STEP_WAIT ? MAX_WAIT_SECONDS : 1);
    else
        read_name(lua, 1, step->name);
    return 0;
}

// No standard library is opened: its pattern matching and protected calls would slip past the limits.
static void register_calls(lua_State *lua)
{
    static const struct {
        const char *name;
        lua_CFunction function;
        SceneStepKind kind;
    } CALLS[] = {
        {"set", call_simple, SCENE_STEP_SET},     {"music", call_simple, SCENE_STEP_MUSIC},
        {"sound", call_simple, SCENE_STEP_SOUND}, {"place", call_place, SCENE_STEP_PLACE},
        {"move", call_move, SCENE_STEP_MOVE},     {"face", call_face, SCENE_STEP_FACE},
        {"pose", call_pose, SCENE_STEP_POSE},     {"lights", call_simple, SCENE_STEP_LIGHTS},
        {"wait", call_simple, SCENE_STEP_WAIT},   {"say", call_say, SCENE_STEP_SAY},
        {"aside", call_simple, SCENE_STEP_ASIDE}, {"proclaim", call_simple, SCENE_STEP_PROCLAIM},
    };
    for (int i = 0; i < COUNT_OF(CALLS); i++) {
        lua_pushinteger(lua, CALLS[i].kind);
        lua_pushcclosure(lua, CALLS[i].function, 1);
        lua_setglobal(lua, CALLS[i].name);
    }
}

static void register_run(lua_State *lua, const Run *run)
{
    const struct {
        const char *name;
        int32_t value;
    } members[] = {{"applause", run->applause}, {"jeers", run->jeers},
                   {"takes", run->takes},       {"takes_lost", run_takes_lost(run)},
                   {"secrets", run->secrets},   {"hits_taken", run->hits_taken}};
    lua_newtable(lua);
    for (int i = 0; i < COUNT_OF(members); i++) {
        lua_pushinteger(lua, members[i].value);
        lua_setfield(lua, -2, members[i].name);
    }
    lua_pushboolean(lua, run->second_house);
    lua_setfield(lua, -2, "second_house");
    lua_pushboolean(lua, run->opening_night);
    lua_setfield(lua, -2, "opening_night");
    lua_setglobal(lua, "run");
}

static int run_script(lua_State *lua)
{
    const Sandbox *sandbox = sandbox_of(lua);
    register_calls(lua);
    register_run(lua, sandbox->run);
    const char *chunk_name = lua_pushfstring(lua, "@%s", sandbox->script->file);
    if (luaL_loadbufferx(lua, sandbox->source->bytes, sandbox->source->size, chunk_name, "t") != LUA_OK)
        return lua_error(lua);
    lua_sethook(lua, instruction_hook, LUA_MASKLINE | LUA_MASKCOUNT, 1);
    lua_call(lua, 0, 0);
    return 0;
}

bool scene_script_parse(const char *file, const Blob *source, const Run *run, SceneScript *script,
                        Error *error)
{
    snprintf(script->file, sizeof script->file, "%s", file);
    script->count = script->cast_count = 0;
    Sandbox sandbox = {.script = script, .source = source, .run = run, .line = 1};
    lua_State *lua = lua_newstate(allocate, &sandbox);
    if (!lua)
        return error_set(error, "%s:1: not enough memory", file);
    lua_pushcfunction(lua, run_script);
    bool read = lua_pcall(lua, 0, 0, 0) == LUA_OK;
    if (!read) {
        error_set(error, "%s", lua_tostring(lua, -1));
        if (strncmp(error->text, script->file, strlen(script->file)) != 0)
            error_at(error, "%s:%d", file, sandbox.line);
        script->count = 0;
    }
    lua_close(lua);
    return read;
}

bool scene_script_load(const char *name, const Run *run, SceneScript *script, Error *error)
{
    Path file = path_format("%s.lua", name);
    Blob source;
    if (!file_read(path_shipped(path_format("scripts/%s", file.text).text).text, SOURCE_LIMIT, &source,
                   error))
        return false;
    bool read = scene_script_parse(file.text, &source, run, script, error);
    blob_free(&source);
    return read;
}
