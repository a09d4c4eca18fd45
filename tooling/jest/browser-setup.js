require('@testing-library/jest-dom');

// A wait ends as soon as it succeeds, so a long limit costs nothing and spares a busy machine false failures.
require('@testing-library/dom').configure({ asyncUtilTimeout: 10_000 });
