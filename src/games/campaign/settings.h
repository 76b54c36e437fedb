/* The house rules that change results enough for a group to want a say. */
#ifndef GAMES_CAMPAIGN_SETTINGS_H
#define GAMES_CAMPAIGN_SETTINGS_H

typedef enum CampaignType {
    CAMPAIGN_UNSET,
    CAMPAIGN_POINTS,
    CAMPAIGN_TERRITORY,
    CAMPAIGN_TILES,
} CampaignType;

/* The words for the types from CAMPAIGN_POINTS on. */
#define CAMPAIGN_TYPES "points territory tiles"

/* Each is named for its alternative; it is off by default. */
typedef enum CampaignSetting {
    SETTING_KEEP_HALVES,
    SETTING_RANK_ON_HUNDREDS,
    SETTING_ADMIRAL_EACH_TURN,
    SETTING_OUTPUT_EACH_TURN,
    SETTING_SHARED_RESEARCH,
    SETTING_REFIT_UNITS,
    SETTING_BUILDING_COUNTS,
    SETTING_WHOLE_BONUS,
    SETTING_COUNT_LIFE_FORCE,
    SETTING_DEFENDER_WINS_TIES,
    SETTING_TWO_DAMAGE_ROLLS,
    SETTING_PICK_SQUARE,
    SETTING_EXTRA_LANDS,
    SETTING_COUNT,
} CampaignSetting;

typedef struct SettingInfo {
    const char *name;
    CampaignType type;
    const char *cite;
    const char *values[2]; /* the default, then the alternative */
    const char *meanings[2];
} SettingInfo;

extern const SettingInfo CAMPAIGN_SETTINGS[SETTING_COUNT];

const char *campaign_type_name(CampaignType type);

#endif
