// Loads the modules that global-types.ts adds to. It must not import them itself: users may have neither.
import "react";
import "vue";
