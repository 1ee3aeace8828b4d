#include "learn/solutions.h"

#include "base/asset.h"
#include "base/text.h"

const char *const SOLUTION_NAMES[] = {"python", "cpp", "java", NULL};
const char *const SOLUTION_TITLES[] = {"Python", "C++", "Java"};

const char *solutions_find(const char *lesson, int language) {
    static const char *const extensions[SOLUTION_LANGUAGES] = {"py", "cpp", "java"};
    return asset_find(text_format("solutions/%s.%s", lesson, extensions[language]).s);
}
