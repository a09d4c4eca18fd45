import '@testing-library/cypress/add-commands';
import 'cypress-axe';
import './accounts';
import './clean-console';
import './faults';
import './preview';
import './screen';
import './shop-data';
