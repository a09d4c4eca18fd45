#!/usr/bin/env node
require('./check-node.js');
require('../dist/haat.js');
