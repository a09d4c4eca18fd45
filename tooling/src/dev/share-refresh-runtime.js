globalThis.haatRefreshRuntime = require('react-refresh/runtime');
