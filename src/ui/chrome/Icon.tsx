export * from '../common/Icon';
