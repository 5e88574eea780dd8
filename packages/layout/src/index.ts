export * from './face';
export * from './refusal';
export * from './warning';
